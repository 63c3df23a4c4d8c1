-- Dividing by a constant is done by multiplying, and must give what dividing by a variable does.
on startMovie
  wrong = 0
  found = []
  repeat with divisor in [1, 2, 3, 7, 10, 641, 65536, 65537, 1073741825, 2147483647]
    lastMultiple = the maxInteger - the maxInteger mod divisor
    numbers = [0, 1, -1, divisor - 1, divisor, -divisor, lastMultiple - 1, lastMultiple, the maxInteger, -the maxInteger - 1]
    repeat with i = 1 to 50
      numbers.add(random(the maxInteger))
    end repeat
    repeat with n in numbers
      do "found = [n / " & divisor & ", n mod " & divisor & "]"
      if found <> [n / divisor, n mod divisor] then wrong = wrong + 1
    end repeat
  end repeat
  put wrong
  put found.count
end
-- expect: 0
-- expect: 2
