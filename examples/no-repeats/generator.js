let state = Number(process.argv[2]);
const below = (count) => (state = (state * 48271 + 11) % 2147483647) % count;
const words = Array.from({ length: 5 + below(10) }, () => ["red", "green", "blue"][below(3)]);
console.log(JSON.stringify([words]));
