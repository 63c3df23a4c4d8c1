on startMovie
  put [1, 2][3] -- error: There is no item 3: the list has 2 items.
end
