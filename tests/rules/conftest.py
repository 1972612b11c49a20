from functools import partial

import pytest

from tests.support.tables import lay


@pytest.fixture(params=["catacombs", "castles"])
def either(request):
    """`lay`, once under each game's rules."""
    return partial(lay, rules=request.param)
