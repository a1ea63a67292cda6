"""Time against moves, on a logarithmic scale, as SVG."""

import math

COLOURS = ["#b3432b", "#1f6f9f"]
TICKS = {-3: "1 ms", -2: "10 ms", -1: "100 ms", 0: "1 s", 1: "10 s", 2: "100 s"}


def plot(title: str, curves: dict[str, dict[int, float]]) -> str:
    moves = sorted({count for curve in curves.values() for count in curve})

    def x(count: int) -> int:
        return round(80 + 480 * (count - moves[0]) / (moves[-1] - moves[0]))

    def y(seconds: float) -> int:
        return round(160 - 52 * math.log10(seconds))

    def text(left: int, top: int, words: object, attributes: str = "") -> str:
        return f'<text x="{left}" y="{top}" {attributes}>{words}</text>'

    parts = [
        '<rect width="640" height="400" rx="10" fill="#fff"/>',
        text(24, 32, title, 'font-weight="700"'),
    ]
    for power, label in TICKS.items():
        parts.append(f'<path d="M80 {y(10**power)}h480" stroke="#dde"/>')
        parts.append(text(70, y(10**power) + 4, label, 'text-anchor="end"'))
    parts += [text(x(count), 366, count, 'text-anchor="middle"') for count in moves]
    parts.append(text(320, 388, "moves", 'text-anchor="middle"'))
    for (name, curve), colour in zip(curves.items(), COLOURS):
        points = [(x(count), y(seconds)) for count, seconds in curve.items()]
        path = " ".join(f"{left},{top}" for left, top in points)
        parts.append(f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{left}" cy="{top}" r="3" fill="{colour}"/>' for left, top in points]
        parts.append(text(points[-1][0] + 10, points[-1][1] + 4, name, f'fill="{colour}"'))
    opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 400" width="640"'
    return "\n".join([opening + ' font-family="sans-serif" font-size="13">', *parts, "</svg>\n"])
