-- Floats, rounding and the floatPrecision.
on startMovie
  put 2.5
  put 7 / 2.0
  put 2.0 / 3
  put 1.5 + 1.5
  put float(9) / 4
  put float(9 / 4)
  put integer(6.4)
  put integer(6.5)
  put integer(-6.7)
  put sqrt(10)
  put sqrt(15)
  put sqrt(6.25)
  put power(2.0, 5)
  put cos(0.0)
  third = 1.0 / 3
  the floatPrecision = 2
  put third
  put third * 300
  set the floatPrecision to 0
  put 8.7
  the floatPrecision = -3
  put 1.25
  the floatPrecision = 4
  put third
end

-- expect: 2.5000
-- expect: 3.5000
-- expect: 0.6667
-- expect: 3.0000
-- expect: 2.2500
-- expect: 2.0000
-- expect: 6
-- expect: 7
-- expect: -7
-- expect: 3
-- expect: 4
-- expect: 2.5000
-- expect: 32.0000
-- expect: 1.0000
-- expect: 0.33
-- expect: 100.00
-- expect: 9
-- expect: 1.25
-- expect: 0.3333
