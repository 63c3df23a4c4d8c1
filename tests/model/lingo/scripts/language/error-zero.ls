on startMovie
  put 1 mod 0 -- error: A number cannot be divided by zero.
end
