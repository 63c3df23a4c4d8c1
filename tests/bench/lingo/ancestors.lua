local Base = {}
Base.__index = Base
function Base:bump(n) self.pTotal = (self.pTotal + n + self.pStep) % 1009 end
local parent = setmetatable({pStep = 3}, Base)
local child = setmetatable({pTotal = 0}, {__index = parent})
for i = 1, 3000000 do child:bump(i) end
print("-- " .. child.pTotal)
