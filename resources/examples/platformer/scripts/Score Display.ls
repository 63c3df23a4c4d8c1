-- Writes the score into this sprite's text.
-- Answers: scoreChanged.

global gScore

property spriteNum
property pLabel

on beginSprite me
  sprite(spriteNum).scrollRate = point(0, 0)
  -- A global starts as VOID, which counts as 0 in a sum.
  me.scoreChanged(gScore + 0)
end

on languageChanged me
  me.parametersChanged()
end

on parametersChanged me
  me.scoreChanged(gScore + 0)
end

on scoreChanged me, total
  if pLabel = EMPTY then
    sprite(spriteNum).member.text = string(total)
  else
    sprite(spriteNum).member.text = translate(pLabel) && total
  end if
end


on getPropertyDescriptionList me
  return [#pLabel: [#comment: "Label:", #format: #string, #default: "Score:", #help: "Shown before the number."]]
end

on getDropHints me
  return [#sprite: [#shows: #text, #name: "Score", #text: "Score: 0"], #suits: [#text, "Score"]]
end

on getBehaviorTooltip me
  return "Shows the score in a text."
end

on getBehaviorDescription me
  return "Replaces this sprite's text with a label and the score while the movie plays. The score starts at 0 and " & \
    "carries over from scene to scene. Catchable adds to it, and Reset Score clears it."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return [#text, #field, #button].getPos(sprite(channel).member.type) > 0
end

on getRefusalReason me, spriteType, channel
  return "Score Display needs a text. Make one with the Text tool and drop this on it."
end
