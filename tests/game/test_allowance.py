import random

from bot.game.difficulty import allowance_for
from bot.game.par import WHOLE, Par, share_of


def test_a_harder_day_counts_extra_up_to_the_whole():
    assert [share_of(100, 200, allowance_for(level)) for level in (1, 3, 5)] == [500_000, 550_000, 600_000]
    assert share_of(190, 200, allowance_for(5)) == WHOLE


def test_par_in_points_is_just_where_the_share_passes_it():
    rng = random.Random(1)
    for _ in range(2000):
        total, allowance = rng.randint(20, 900), allowance_for(rng.randint(1, 5))
        par = Par(rng.randrange(WHOLE), total, allowance)
        assert (par.is_beaten_by(par.points), par.is_beaten_by(par.points + 1)) == (False, True)
        whole = Par(WHOLE, total, allowance).points
        assert share_of(whole - 1, total, allowance) < share_of(whole, total, allowance) == WHOLE
