on grow depth
  if depth = 0 then return []
  return [grow(depth - 1), grow(depth - 1)]
end

on size tree
  if tree.count = 0 then return 1
  return 1 + size(tree[1]) + size(tree[2])
end

on startMovie
  kept = grow(15)
  total = 0
  repeat with i = 1 to 150
    total = total + size(grow(11))
  end repeat
  put total + size(kept)
end
