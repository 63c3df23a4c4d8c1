on startMovie
  a = [1]
  b = [1]
  repeat with i = 1 to 60
    a = [a, a]
    b = [b, b]
  end repeat
  put a = b -- error: hold more than 20000000 values
end
