on startMovie
  s = "0123456789"
  repeat while TRUE
    s = s & s -- error: A string cannot be larger than 128 MB.
  end repeat
end
