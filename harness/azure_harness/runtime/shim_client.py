"""What runs when a script calls `terraform`: it asks the sandbox how to launch, and then stands aside.

    shim_client.py CONTROL_FOLDER ENGINE ARGS...

It starts for every call, so it imports little, and nothing that needs a site package.
"""

import _thread
import json
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator

if __package__:
    from azure_harness.runtime import supervisor
else:  # As a script it has no site packages, and when confined it cannot list the folder above our package.
    sys.path += [__file__.rsplit("/", 1)[0], __file__.rsplit("/", 3)[0]]
    import supervisor  # type: ignore[import-not-found, no-redef]

_SI_KERNEL = 0x80
_HUNG_UP = signal.SIGUSR1
_PASSED_ON = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
_AWAITED = {signal.SIGCHLD, signal.SIGALRM, _HUNG_UP, *_PASSED_ON}
_SECONDS_TO_SAVE_STATE = 3
_NO_CLOUD = 3
_KEPT_OF_STDERR = 65536


def connect(folder: str) -> socket.socket:
    """Go through a descriptor, because a socket's path may be no longer than 108 bytes."""
    descriptor = os.open(folder, os.O_RDONLY)
    connection = socket.socket(socket.AF_UNIX)
    try:
        if os.fstat(descriptor).st_uid != os.getuid():
            raise PermissionError(f"{folder} belongs to another user")
        connection.connect(f"/proc/self/fd/{descriptor}/socket")
    except OSError:
        connection.close()
        raise
    finally:
        os.close(descriptor)
    return connection


def _send(connection: socket.socket, **message: object) -> None:
    try:
        connection.sendall(json.dumps(message).encode() + b"\n")
    except OSError:
        return  # the sandbox has gone, which the reading side notices


def _answers(connection: socket.socket) -> Iterator[dict[str, object]]:
    try:
        for line in connection.makefile("rb"):
            message = json.loads(line)
            if "say" in message:
                print(f"fakeazure: {message['say']}", file=sys.stderr, flush=True)
            elif "stderr" in message:
                print(message["stderr"], end="", file=sys.stderr, flush=True)
            else:
                yield message
    except OSError:
        return


def _listen(answers: Iterator[object], heard: list[object]) -> None:
    heard.extend(answers)
    os.kill(os.getpid(), _HUNG_UP)


def _has_terminal() -> bool:
    try:
        os.close(os.open("/dev/tty", os.O_RDONLY))
    except OSError:
        return False
    return True


def _start_watchdog(terraform: int) -> Callable[[], object]:
    """Forks a process that kills Terraform if we are killed. Returns the function that dismisses it.

    It is outside our process group, and holds our connection, so the files go back only once it is done.
    """
    theirs, ours = os.pipe()
    if (watchdog := os.fork()) == 0:
        try:
            os.close(ours)
            if not os.read(theirs, 1):
                supervisor.kill_tree(terraform)
        finally:
            os._exit(0)
    os.setpgid(watchdog, watchdog)

    def dismiss() -> object:
        os.write(ours, b".")
        try:
            return os.waitpid(watchdog, 0)
        except ChildProcessError:  # Somebody has killed it.
            return None

    return dismiss


def _supervise(
    pid: int, dismiss_watchdog: Callable[[], object], *, shares_terminal: bool
) -> tuple[int, bool]:
    """Returns Terraform's status, and whether the sandbox hung up meanwhile."""
    family = supervisor.Family(pid)
    hung_up = is_interrupted = False
    while family.reap() and family.exit_status is None:
        received = signal.sigwaitinfo(_AWAITED)
        if received.si_signo == _HUNG_UP:
            # A second interrupt makes Terraform exit without saving. A host's supervisor sends it one.
            if "FAKEAZURE_GUEST" in os.environ and not is_interrupted:
                os.kill(pid, signal.SIGINT)
            hung_up = True
            signal.alarm(_SECONDS_TO_SAVE_STATE)
        elif received.si_signo == signal.SIGALRM:
            os.kill(pid, signal.SIGKILL)
        elif received.si_signo in _PASSED_ON:
            is_interrupted = True
            from_terminal = shares_terminal and received.si_code == _SI_KERNEL
            from_supervisor = str(received.si_pid) == os.environ.get("FAKEAZURE_SUPERVISOR")
            if not from_terminal and not from_supervisor:  # Those two reach Terraform directly.
                os.kill(pid, received.si_signo)
    dismiss_watchdog()
    if hung_up or is_interrupted:
        family.stop_leftovers()
    assert family.exit_status is not None
    return family.exit_status, hung_up


def _pass_on(errors: int, kept: bytearray) -> None:
    """Only Terraform's errors show that confinement refused it a file, so the last of them are kept."""
    with os.fdopen(errors, "rb", buffering=0) as stream:
        while chunk := stream.read(_KEPT_OF_STDERR):
            kept[:] = (kept + chunk)[-_KEPT_OF_STDERR:]
            try:
                sys.stderr.buffer.write(chunk)
                sys.stderr.buffer.flush()
            except (OSError, AttributeError):  # Ours is closed, and Terraform's then is too.
                return


def _run(
    connection: socket.socket, answers: Iterator[object], argv: list[str], env: dict[str, str], policy: str
) -> int:
    signal.pthread_sigmask(signal.SIG_BLOCK, _AWAITED)
    supervisor.adopt_orphans()
    shares_terminal = _has_terminal()
    errors, terraforms_end = os.pipe()

    def spawn() -> int:
        return os.posix_spawn(
            argv[0],
            argv,
            env,
            file_actions=[(os.POSIX_SPAWN_DUP2, terraforms_end, 2)] if policy else [],
            # In a group of its own, a signal to our group reaches Terraform once, through us.
            setpgroup=os.getpgrp() if shares_terminal else 0,
            setsigmask=(),
            setsigdef=(signal.SIGPIPE, signal.SIGXFSZ),
        )

    pid, keep_gate = supervisor.start(policy, spawn)
    os.close(terraforms_end)
    dismiss_watchdog = _start_watchdog(pid)  # A fork must come before any lasting thread.
    heard: list[object] = []
    stderr = bytearray()
    _thread.start_new_thread(keep_gate, ())
    _thread.start_new_thread(_listen, (answers, heard))
    (passing_on := threading.Thread(target=_pass_on, args=(errors, stderr))).start()
    status, hung_up = _supervise(pid, dismiss_watchdog, shares_terminal=shares_terminal)
    passing_on.join()
    _send(connection, exit_status=status, stderr=stderr.decode(errors="replace"))
    if not hung_up:
        signal.sigwait({_HUNG_UP})  # the caller must not go on before its files are back in place
    match heard:
        case [{"error": str(error), "exit_status": int(verdict)}]:
            _fail(error)
            return verdict
    return status


def _fail(message: str) -> int:
    print(f"fakeazure: error: {message}", file=sys.stderr)
    return _NO_CLOUD


def _run_for_provisioner(binary: str, args: list[str]) -> None:
    """It is confined and in a copy already, and cannot reach the sandbox."""
    env = dict(os.environ)
    env.pop("TF_REATTACH_PROVIDERS", None)
    if os.path.realpath(os.curdir) != env["FAKEAZURE_ROOT"] or any("-chdir=" in each for each in args):
        env.pop("TF_DATA_DIR", None)
    os.execve(binary, [binary, *args], env)


def main(control: str, engine: str, args: list[str]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if binary := os.environ.get("FAKEAZURE_ENGINE"):
        _run_for_provisioner(binary, args)
    try:
        connection = connect(control)
    except OSError:
        return _fail(
            f"This `{engine}` belongs to a fake cloud that has stopped. Start `fakeazure serve` again and "
            'run eval "$(fakeazure env)", or open a new shell.'
        )
    answers = _answers(connection)
    try:
        _send(
            connection,
            ask="launch",
            engine=engine,
            args=args,
            cwd=os.path.realpath(os.curdir),
            env=dict(os.environ),
        )
        match next(answers, None):
            case {"argv": list(argv), "cwd": str(cwd), "env": dict(env), "policy": str(policy)}:
                os.chdir(cwd)
                return _run(connection, answers, argv, {**env, "PWD": cwd}, policy)
            case {"error": str(error), "exit_status": int(status)}:
                _fail(error)
                return status
            case _:
                return _fail("The fake cloud has stopped.")
    except OSError as error:
        return _fail(f"Cannot run {engine}: {error}")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2], sys.argv[3:]))
