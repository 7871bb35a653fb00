"""The heaviest queries that the solvers allow, or the heaviest that we have found, for the benchmarks."""

LARGEST_WHEEL = "aaaabbcccdddeeeeeffgghhiiiijklllmmnnnnooooppqrrrsssstttuuvwxyyzz???"
LONGEST_PHRASE = "aaabcdeeeghiiilmnnooprrssstttu"
RICHEST_BOX = "aei-rst-lno-dcm"
RICHEST_GRID = "/".join(["rsclsrscls", "deiaedeiae", "gntrpgntrp", "iaesoiaeso", "lmidclmidc"] * 2)
