on startMovie
  put image(20000, 2, 32) -- error: An image cannot be 20000 by 2
end
