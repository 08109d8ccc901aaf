"""Build the package from the metadata in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser(delimiters=["="])
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

extra_names = ("notebooks", "export", "cluster", "tensorboard")
extras = {name: settings[f"{name}_requirements"].split() for name in extra_names}
extras["dev"] = [need for needs in extras.values() for need in needs] + settings["dev_requirements"].split()

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    keywords=settings["keywords"],
    license="Apache-2.0",
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["fourier_lle*"]),
    package_data={"fourier_lle": ["py.typed", "assets/**/*"]},
    install_requires=settings["requirements"].split(),
    extras_require=extras,
    entry_points={
        "console_scripts": ["fourier-lle=fourier_lle.cli:main"],
        "nbdev": ["fourier_lle=fourier_lle._modidx:d"],
        "papermill.io": ["fourier-lle://=fourier_lle.papermill_hook:handler"],
    },
)
