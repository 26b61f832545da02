"""Rules and stored packs find the one table of options under the names and in the shapes that they use."""

from logs import write

from tidldiag.knowledge.packs import load_knowledge
from tidldiag.knowledge.tables import BUILT_IN


def test_each_index_has_its_released_shape():
    assert BUILT_IN["compile_options"]["deny_list"]["key"] == "deny_list:layer_type"
    assert BUILT_IN["compile_options"]["tfr_optimization_type"]["valid"] == "0, 1 or 2"
    assert BUILT_IN["option_conflicts"]["mode_2_batch_mode"]["config"] == "batchMode = 0"
    assert BUILT_IN["import_config"]["numParamBits"]["option"] == "tensor_bits"
    assert BUILT_IN["provider_options"]["options"]["priority"]["for"] in BUILT_IN["provider_options"]["uses"]
    assert BUILT_IN["partitioning"]["options"]["most_subgraphs"] == ["max_num_subgraphs", "num_tidl_subgraphs"]


def test_a_pack_adds_to_the_table_or_to_an_index(tmp_path):
    (tmp_path / "reference").mkdir()
    write(tmp_path / "reference", "options.yaml", "lanes: {type: integer, refusal: {valid: 1 or 2}}")
    write(tmp_path / "reference", "compile-options.yaml", "rows: {valid: a few}")

    index = load_knowledge([tmp_path]).tables["compile_options"]

    assert (index["lanes"], index["rows"]) == ({"key": "lanes", "valid": "1 or 2"}, {"valid": "a few"})
    assert "tensor_bits" in index
