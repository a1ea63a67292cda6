import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(10, 40)
print(count)
print(*(random.randint(1, 100) for _ in range(count)))
