import pytest

from tests.neo4j_fixtures import new_server


@pytest.fixture(scope="session")
def spare_server(tmp_path_factory):
    """A second server, without WordNet, for tests that empty or kill it."""
    with new_server(tmp_path_factory) as server:
        yield server
