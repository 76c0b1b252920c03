from scripts.build_cli_reference import PAGE, reference


def test_the_reference_is_what_the_commands_print():
    assert PAGE.read_text("utf-8") == reference(), "Run: python -m scripts.build_cli_reference"
