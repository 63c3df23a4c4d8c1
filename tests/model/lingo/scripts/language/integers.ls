-- Integer arithmetic: truncation, remainder, wraparound, bits.
on startMovie
  put 17 / 5
  put 4 / 5
  put -33 / 5
  put 44 / -5
  put (100 - 103) / 5
  put 17 mod 5
  put -17 mod 5
  put 17 mod -5
  put 3 / 4 * 100
  put 100 * 3 / 4
  put the maxInteger
  put the maxInteger + 1
  put 65536 * 65536
  put 1500000000 + 1500000000
  put abs(-12)
  put bitAnd(12, 10)
  put bitOr(12, 10)
  put bitXor(12, 10)
  put bitNot(0)
end

-- expect: 3
-- expect: 0
-- expect: -6
-- expect: -8
-- expect: 0
-- expect: 2
-- expect: -2
-- expect: 2
-- expect: 0
-- expect: 75
-- expect: 2147483647
-- expect: -2147483648
-- expect: 0
-- expect: -1294967296
-- expect: 12
-- expect: 8
-- expect: 14
-- expect: 6
-- expect: -1
