for _ in range(int(input())):
    a, b = input().split()
    x, y = (abs(ord(p) - ord(q)) for p, q in zip(a, b))
    rook = (x > 0) + (y > 0)
    if rook == 0:
        print(0, 0, 0, 0)
    else:
        print(max(x, y), 1 if x == y else rook, rook, 1 if x == y else "Inf" if (x + y) % 2 else 2)
