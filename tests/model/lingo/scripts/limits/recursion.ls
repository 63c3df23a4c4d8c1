on startMovie
  startMovie -- error: too deeply (the limit is 10000 calls)
end
