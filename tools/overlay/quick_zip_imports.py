"""zipimport inflates and unmarshals each module twice, the first time only to learn its name.

That is to choose between source and bytecode, and the page's archives hold only bytecode.
"""

from zipimport import zipimporter


def _bytecode_filename(self: zipimporter, fullname: str) -> str:
    path = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{path}/__init__.pyc" if self.is_package(fullname) else f"{path}.pyc"


zipimporter.get_filename = _bytecode_filename  # type: ignore[method-assign]
