def solution(words: list[str]) -> list[str]:
    return list(dict.fromkeys(words))
