import pytest

from tests.server import serving


@pytest.fixture(scope="session")
def server_folders(tmp_path_factory):
    """Where the shared server keeps its workspaces."""
    return tmp_path_factory.mktemp("server")


@pytest.fixture(scope="session")
def server(server_folders):
    with serving("--openenv", TMPDIR=str(server_folders)) as running:
        yield running
