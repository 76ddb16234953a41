const [, ...squares] = process.getBuiltinModule('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
for (let i = 0; i < squares.length; i += 2) {
  const [x, y] = [0, 1].map((at) => Math.abs(squares[i].charCodeAt(at) - squares[i + 1].charCodeAt(at)));
  const rook = (x > 0) + (y > 0);
  const bishop = x === y ? 1 : (x + y) % 2 ? 'Inf' : 2;
  console.log(rook === 0 ? '0 0 0 0' : `${Math.max(x, y)} ${x === y ? 1 : rook} ${rook} ${bishop}`);
}
