"""Prints notes on where this Python is. Only it knows that, behind a version manager."""

import site
import sys

print("version", sys.version_info.minor, sep="\t")
if sys.executable:
    print("interpreter", sys.executable, sep="\t")
    for needed in sys.executable, sys.base_prefix + "/bin/python3", site.getusersitepackages():
        print("needs", needed, sep="\t")
