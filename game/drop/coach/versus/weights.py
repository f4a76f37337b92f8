"""Written by `python3 build.py tune drop-versus --seed 1`."""

from game.drop.coach.versus.judgement import Weights

WEIGHTS = Weights(
    step=10,
    cliff=30,
    high_cliff=-5,
    low_edge=5,
    crevice=35,
    shaft_column=(0, 47, -16, -31, -41),
    ready_rows=(0, -40, -94, -75, -196, -186),
    hole=63,
    hole_run=104,
    spoilt_row=56,
    overhang=154,
    cover=15,
    top_cover=20,
    top_depth=-1,
    cradle=(4, -66, -15),
    slot=(-17, -259, -202),
    height=1,
    high=15,
    lingering=12,
    clears=(149, 247, 256, 112),
    spins=(339, -108, 80),
    mini=-42,
    chain=26,
    combo=-3,
    wasted_t=107,
    held_t=18,
    held_i=-41,
)
