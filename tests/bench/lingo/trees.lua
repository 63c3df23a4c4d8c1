local function grow(depth)
  if depth == 0 then return {} end
  return {grow(depth - 1), grow(depth - 1)}
end
local function size(tree)
  if #tree == 0 then return 1 end
  return 1 + size(tree[1]) + size(tree[2])
end
local kept, total = grow(15), 0
for _ = 1, 150 do total = total + size(grow(11)) end
print("-- " .. total + size(kept))
