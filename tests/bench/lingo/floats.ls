on startMovie
  total = 0
  repeat with row = 0 to 299
    repeat with column = 0 to 299
      cx = column / 150.0 - 1.5
      cy = row / 150.0 - 1.0
      x = 0.0
      y = 0.0
      n = 0
      repeat while n < 100 and x * x + y * y <= 4.0
        t = x * x - y * y + cx
        y = 2.0 * x * y + cy
        x = t
        n = n + 1
      end repeat
      total = total + n
    end repeat
  end repeat
  put total
end
