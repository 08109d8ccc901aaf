project:
  type: website
  output-dir: _docs

format:
  html:
    theme: cosmo
    toc: true

website:
  title: fourier_lle
  navbar:
    search: true
  sidebar:
    style: floating
    collapse-level: 1
    # In reading order. The alphabetical sidebar.yml that nbdev generates is not used.
    contents:
      - index.ipynb
      - section: Run something
        contents:
          - explore.ipynb
          - train.ipynb
          - study.ipynb
          - report.ipynb
          - compare.ipynb
          - benchmark.ipynb
      - section: The paper as code
        contents:
          - model/hvi.ipynb
          - model/layers.ipynb
          - model/lca.ipynb
          - model/spectrum.ipynb
          - model/fusion.ipynb
          - model/cidnet.ipynb
      - section: Other models, and weights
        contents:
          - model/exposure.ipynb
          - model/lite.ipynb
          - model/base.ipynb
          - model/factory.ipynb
          - model/weights.ipynb
          - model/official.ipynb
          - model/gains.ipynb
          - model/transfer.ipynb
          - model/migration.ipynb
          - model/export.ipynb
          - model/vgg.ipynb
          - model/diagrams.ipynb
      - section: Data sets
        contents: datasets/*.ipynb
      - section: Training
        contents: training/*.ipynb
      - section: Evaluation
        contents: evaluation/*.ipynb
      - section: The study
        contents: study/*.ipynb
      - section: Comparing methods
        contents: comparison/*.ipynb
      - section: Photos
        contents: photos/*.ipynb
      - section: The explorer
        contents: explorer/*.ipynb
      - section: Optimized networks
        contents: model/optimized/*.ipynb
      - section: Benchmarks
        contents: benchmarks/*.ipynb
      - section: Utilities
        contents: utils/*.ipynb
      - section: Entry points
        contents:
          - api.ipynb
          - cli.ipynb
          - papermill_hook.ipynb
      - section: Tests
        contents: tests/*.ipynb
