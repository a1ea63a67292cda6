// Everything that the page says, in English and then in Korean.

/** @typedef {string | ((...values: (string | number)[]) => string)} Wording */

/** @type {(count: string | number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @satisfies {Record<string, [Wording, Wording]>} */
const WORDS = {
  otherLanguage: ["한국어", "English"],
  theme: ["Switch between light and dark", "밝은 화면과 어두운 화면 전환"],
  fitTab: ["Filling holes", "퍼즐 조각 채우기"],
  "intro-2048": [
    "No new tiles appear. What is the largest tile that the moves can make? Baekjoon 12100 and 12094.",
    "새 블록이 생기지 않는 2048입니다. 정해진 횟수 안에 만들 수 있는 가장 큰 블록은 얼마일까요? 백준 12100, 12094번.",
  ],
  "intro-fit": [
    "Each piece from the table must fill one hole exactly. How many cells can be filled? Programmers 84021.",
    "테이블의 조각은 빈칸 하나에 꼭 맞아야 합니다. 최대 몇 칸을 채울 수 있을까요? 프로그래머스 84021번.",
  ],
  newerLink: [
    "This link is from a newer Tessera, so its puzzle is not shown.",
    "더 새로운 버전의 Tessera에서 만든 링크여서 퍼즐을 열지 못했습니다.",
  ],
  damagedLink: [
    "This link is damaged or cut short, so its puzzle is not shown.",
    "링크가 손상되었거나 잘려서 퍼즐을 열지 못했습니다.",
  ],
  oldBrowser: [
    "This page needs a browser with WebAssembly SIMD and exceptions.",
    "WebAssembly SIMD와 예외 처리를 지원하는 브라우저가 필요합니다.",
  ],
  failed: [
    "Something went wrong. Reload the page; the address keeps your puzzle.",
    "문제가 생겼습니다. 새로 고침하세요. 퍼즐은 주소에 남아 있습니다.",
  ],

  solveMode: ["Edit and solve", "편집과 풀이"],
  playMode: ["Play it yourself", "직접 해 보기"],
  moves: ["Moves", "이동 횟수"],
  unlimited: ["Unlimited", "무제한"],
  board2048: ["2048 board", "2048 보드"],
  selectedCell: ["Selected cell", "선택한 칸"],
  halve: ["Halve the tile", "절반으로"],
  double: ["Double the tile", "두 배로"],
  erase: ["Erase", "지우기"],
  editHelp: [
    "Pick a cell, then type a number or press + and −.",
    "칸을 고른 뒤 숫자를 입력하거나 +, − 키를 누르세요.",
  ],
  playHelp: [
    "Use the arrow keys or swipe. Z undoes, and H gives a hint.",
    "방향키를 누르거나 밀어 보세요. Z는 되돌리기, H는 힌트입니다.",
  ],
  kiloHelp: ["1k is 1024.", "1k는 1024입니다."],
  L: ["left", "왼쪽"],
  R: ["right", "오른쪽"],
  U: ["up", "위"],
  D: ["down", "아래"],

  largestTile: ["Largest tile", "가장 큰 블록"],
  solve: ["Solve", "풀기"],
  stop: ["Stop", "멈추기"],
  pressSolve: [
    "Press Solve. You can stop at any time and keep the best so far.",
    "풀기를 누르세요. 언제든 멈출 수 있고, 그때까지 찾은 답은 남습니다.",
  ],
  starting: ["Searching…", "탐색 중…"],
  searching: [
    (bound, rate) => `Searching… at most ${bound}; ${rate} million positions a second.`,
    (bound, rate) => `탐색 중… 상한 ${bound}, 초당 ${Math.round(Number(rate) * 100)}만 상태.`,
  ],
  unproven: [
    (low, high) => `Stopped, and not proven: the answer is from ${low} to ${high}.`,
    (low, high) => `증명 전에 멈췄습니다. 답은 ${low} 이상 ${high} 이하입니다.`,
  ],
  proven: [
    (n) => `✓ Proven largest. Made here in ${counted(n, "move")}.`,
    (n) => `✓ 최댓값임을 증명했습니다. ${n}번 움직여 만듭니다.`,
  ],
  provenShortest: [
    (n) => `✓ Proven largest, in ${counted(n, "move")} and no fewer.`,
    (n) => `✓ 최댓값임을 증명했습니다. 최소 ${n}번 움직여야 합니다.`,
  ],
  alreadyThere: [
    "✓ Proven: no moves make a larger tile than the board has.",
    "✓ 어떻게 움직여도 더 큰 블록은 만들 수 없음을 증명했습니다.",
  ],
  back: ["Previous move", "이전 이동"],
  forward: ["Next move", "다음 이동"],
  play: ["Play", "재생"],
  pause: ["Pause", "일시 정지"],
  start: ["Start", "시작"],
  step: [(step, last) => `Move ${step} of ${last}`, (step, last) => `이동 ${step} / ${last}`],

  yourLargest: ["Your largest tile", "내가 만든 가장 큰 블록"],
  hint: ["Hint", "힌트"],
  undo: ["Undo", "되돌리기"],
  restart: ["Restart", "처음부터"],
  thinking: ["Looking ahead…", "수를 읽는 중…"],
  inReach: [
    (tile) => `✓ ${tile} is still in reach.`,
    (tile) => `✓ 아직 ${tile} 블록을 만들 수 있습니다.`,
  ],
  outOfReach: [
    (tile) => `✗ ${tile} is out of reach. Undo to try again.`,
    (tile) => `✗ 이제 ${tile} 블록은 만들 수 없습니다. 되돌려 보세요.`,
  ],
  reachUnknown: [
    (tile) => `? It is not known whether ${tile} is still in reach.`,
    (tile) => `? ${tile} 블록을 아직 만들 수 있는지 알아내지 못했습니다.`,
  ],
  reached: [
    (tile) => `★ ${tile} is the best possible.`,
    (tile) => `★ ${tile}! 만들 수 있는 가장 큰 블록입니다.`,
  ],
  reachedKnown: [
    (tile) => `★ ${tile} is the best that the solver has found.`,
    (tile) => `★ ${tile}! 지금까지 찾은 가장 큰 블록입니다.`,
  ],
  try: [(arrow, name) => `Try ${name} ${arrow}`, (arrow, name) => `힌트: ${name} ${arrow}`],
  noHint: [
    "No larger tile was found from here.",
    "여기서 더 큰 블록을 만드는 길은 찾지 못했습니다.",
  ],

  cellsFilled: ["cells filled", "칸 채움"],
  leftovers: [
    (holes, pieces) => `${counted(holes, "empty hole")}, ${counted(pieces, "spare piece")}`,
    (holes, pieces) => `남은 빈칸 ${holes}곳, 남은 조각 ${pieces}개`,
  ],
  rotate: ["Rotate", "회전"],
  flip: ["Flip", "뒤집기"],
  paint: ["Paint", "그리기"],
  point: ["Point", "살펴보기"],
  board: ["Board", "게임 보드"],
  table: ["Table", "테이블"],
  fitLegend: [
    "A piece and its hole share a letter. ○ is an empty hole, × a spare piece.",
    "조각과 그 자리는 글자가 같습니다. ○는 남은 빈칸, ×는 남은 조각입니다.",
  ],
  paintHelp: [
    "Drag to paint, or use the arrow keys and Space. Point at a shape to see its match.",
    "끌어서 그리거나 방향키와 스페이스를 쓰세요. 도형을 가리키면 짝이 보입니다.",
  ],
  pointHelp: [
    "Point at a piece or a hole to see its match, or why it has none.",
    "조각이나 빈칸을 가리키면 짝이나 짝이 없는 이유가 보입니다.",
  ],
  placed: [
    (label, n, how) => `${label} fills ${counted(n, "cell")}, ${how}.`,
    (label, n, how) => `${label}: ${how} 놓으면 ${n}칸을 채웁니다.`,
  ],
  asItIs: ["just as it lies", "그대로"],
  isMirrored: ["mirrored", "좌우로 뒤집어"],
  isTurned: [
    (degrees) => `turned ${degrees}° clockwise`,
    (degrees) => `시계 방향으로 ${degrees}° 돌려`,
  ],
  sparePiece: [(n) => `A spare piece of ${counted(n, "cell")}:`, (n) => `남은 ${n}칸짜리 조각:`],
  emptyHole: [(n) => `An empty hole of ${counted(n, "cell")}:`, (n) => `남은 ${n}칸짜리 빈칸:`],
  taken: [
    (piece) => (piece ? "that hole is taken." : "that piece is used in another hole."),
    (piece) => (piece ? "맞는 빈칸은 이미 채워졌습니다." : "맞는 조각은 이미 다른 곳에 썼습니다."),
  ],
  needsTurn: ["it would fit if pieces could rotate.", "회전할 수 있어야 맞습니다."],
  needsFlip: ["only its mirror image fits.", "뒤집은 모양만 맞습니다."],
  needsBoth: ["it would fit only both mirrored and turned.", "뒤집고 돌려야만 맞습니다."],
  noSuchShape: [
    (piece) => `no ${piece ? "hole" : "piece"} has its shape.`,
    (piece) => `모양이 같은 ${piece ? "빈칸" : "조각"}이 없습니다.`,
  ],

  paste: [
    "Paste rows, a list from your code, or spreadsheet cells",
    "숫자 줄, 코드의 배열, 스프레드시트 칸을 붙여 넣으세요",
  ],
  place: [
    (line, column) => `Line ${line}, column ${column}: `,
    (line, column) => `${line}번째 줄 ${column}번째 글자: `,
  ],
  goToError: ["Go to the line", "그 줄로 이동"],
  case: ["Case", "케이스"],
  examples: ["Pick an example…", "예제 고르기…"],
  starter: ["Starter", "기본 예제"],
  sample: ["The judge's sample", "문제의 예제"],
  random: ["Random", "무작위"],
  hard: ["Too hard to prove", "증명하기 어려운 보드"],
  mirrored: ["A mirror image", "뒤집어야 맞는 조각"],
  size: ["Size", "크기"],
  rows: ["Rows", "행 수"],
  columns: ["Columns", "열 수"],
  clear: ["Clear", "비우기"],
  copy: ["Copy for the judge", "채점 형식으로 복사"],
  share: ["Copy link", "링크 복사"],
  copied: ["✓ Copied", "✓ 복사했습니다"],
  copyByHand: ["Copy this:", "아래 내용을 복사하세요."],
};

/** @typedef {keyof typeof WORDS} Key */

/** The reader's commonest causes; any other stays in English. @type {[RegExp, string][]} */
const KOREAN_CAUSES = [
  [/^(.*) is not a power of two$/, "2의 거듭제곱이 아닙니다: $1"],
  [/^(.*) is not a (whole )?number.*/, "정수가 아닙니다: $1"],
  [/^(.*) is negative$/, "음수는 쓸 수 없습니다: $1"],
  [/^(.*) is neither 0 nor 1.*/, "0이나 1이 아닙니다: $1"],
  [/^(\d+) cells? where (\d+).*/, "$2칸이어야 하는데 $1칸입니다."],
  [/^(\d+) rows? where (\d+).*/, "$2줄이어야 하는데 $1줄입니다."],
  [/^there are more rows.*/, "적힌 크기보다 줄이 많습니다."],
  [/.*a bracket is never closed$/, "닫히지 않은 괄호가 있습니다."],
  [/^the table is missing.*/, "테이블이 없습니다. 게임 보드와 테이블 사이에는 빈 줄을 넣으세요."],
  [/^the board is missing.*/, "게임 보드가 없습니다."],
  [/^there is no grid.*/, "입력에서 격자를 찾지 못했습니다."],
  [/^the row mixes separators.*/, "한 줄에 구분 기호가 섞여 있습니다."],
  [/.* the limit of (\S+).*/, "한도($1)를 넘었습니다."],
  [/^the answer is (\d+), .* (\S+)$/, "답은 $1입니다. 이 페이지는 $2까지만 그립니다."],
];

const inKorean = () => document.documentElement.lang === "ko";

/** @type {(key: Key, ...values: (string | number)[]) => string} */
export function say(key, ...values) {
  /** @type {Wording} */
  const wording = WORDS[key][Number(inKorean())];
  return typeof wording === "string" ? wording : wording(...values);
}

/** The cause alone: the page shows the place itself. @param {Error} error */
export function explain({ message }) {
  const cause = message.replace(/^input: (line \d+, column \d+: )?/, "").replace(/ \(at: .*/, "");
  const korean = inKorean() && KOREAN_CAUSES.find(([pattern]) => pattern.test(cause));
  return korean ? cause.replace(korean[0], korean[1]) : cause;
}

/** @param {"en" | "ko"} language */
export function setLanguage(language) {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(/** @type {Key} */ (node.getAttribute("data-text")));
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(/** @type {Key} */ (node.getAttribute("data-label"))));
  }
}
