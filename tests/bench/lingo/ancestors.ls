-- Handlers and properties found on an ancestor. The cast member must be named "ancestors".
property ancestor, pTotal

on new me, parent
  ancestor = parent
  pTotal = 0
  return me
end

on startMovie
  base = new(#script)
  base.scriptType = #parent
  base.scriptText = "property pStep" & RETURN & "on bump me, n" & RETURN & "me.pTotal = (me.pTotal + n + me.pStep) mod 1009"
  parent = script(base).new()
  parent.pStep = 3
  child = script("ancestors").new(parent)
  repeat with i = 1 to 3000000
    child.bump(i)
  end repeat
  put child.pTotal
end
