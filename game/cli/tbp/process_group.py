"""A process together with all that it starts, so that they can be killed as one."""

import sys

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import BOOL, DWORD, HANDLE, LPCWSTR, LPVOID, UINT

    _SET_QUOTA_AND_TERMINATE = 0x0101  # the rights over a process that a job needs
    _kernel = ctypes.WinDLL("kernel32")
    # Without these types, a 64-bit handle would be cut to 32 bits.
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE
    _kernel.CreateJobObjectW.argtypes = LPVOID, LPCWSTR
    _kernel.OpenProcess.argtypes = DWORD, BOOL, DWORD
    _kernel.AssignProcessToJobObject.argtypes = HANDLE, HANDLE
    _kernel.TerminateJobObject.argtypes = _kernel.TerminateProcess.argtypes = HANDLE, UINT
    _kernel.CloseHandle.argtypes = (HANDLE,)

    class ProcessGroup:
        """A job object. Unlike `taskkill /T`, it still finds the children of a dead process."""

        def __init__(self, pid: int) -> None:
            self._job = _kernel.CreateJobObjectW(None, None)
            self._process = _kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid)
            _kernel.AssignProcessToJobObject(self._job, self._process)

        def kill(self) -> None:
            job, process, self._job, self._process = self._job, self._process, None, None
            if job:
                _kernel.TerminateJobObject(job, 1)
                _kernel.CloseHandle(job)
            if process:  # Windows may have refused to put it in the job
                _kernel.TerminateProcess(process, 1)
                _kernel.CloseHandle(process)

else:
    import os
    import signal
    from contextlib import suppress

    class ProcessGroup:
        """The group of a process that was started with `start_new_session`."""

        def __init__(self, pid: int) -> None:
            self._id: int | None = pid

        def kill(self) -> None:
            group, self._id = self._id, None  # only once, as the number may then be used again
            if group:
                # macOS gives the second error when only dead processes are left.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(group, signal.SIGKILL)
