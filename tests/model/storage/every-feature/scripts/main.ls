on startMovie
  put "olá"
end
