import pytest
import yaml
from factory import GRAMMAR
from logs import write


@pytest.fixture
def pack(tmp_path):
    def build(**rules):
        write(tmp_path, "factory.lark", GRAMMAR)
        for name, data in rules.items():
            write(tmp_path, f"{name}.yaml", data if isinstance(data, str) else yaml.safe_dump(data, sort_keys=False))
        return tmp_path

    return build
