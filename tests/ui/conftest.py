from tests.support.fixtures import euchre, experts, same_luck, sit, start  # noqa: F401
