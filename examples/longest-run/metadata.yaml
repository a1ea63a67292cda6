# N numbers follow N. Print the length of the longest stretch in which each is larger than the last.
title: "Longest rising run"
timeLimitMs: 1000
memoryLimitMb: 256
