-- Writes the best score so far into this sprite's text, and keeps it for another day.
-- Answers: scoreChanged.

global gScore

property spriteNum
property pLabel
property pBest

on beginSprite me
  sprite(spriteNum).scrollRate = point(0, 0)
  pBest = integer(getPref("high score")) + 0
  me.parametersChanged()
end

on languageChanged me
  me.parametersChanged()
end

on parametersChanged me
  me.scoreChanged(gScore + 0)
end

on scoreChanged me, total
  if total > pBest then
    pBest = total
    setPref("high score", string(pBest))
  end if
  if pLabel = EMPTY then
    sprite(spriteNum).member.text = string(pBest)
  else
    sprite(spriteNum).member.text = translate(pLabel) && pBest
  end if
end

on getPropertyDescriptionList me
  return [#pLabel: [#comment: "Label:", #format: #string, #default: "Best:", #help: "Shown before the number."]]
end

on getDropHints me
  return [#sprite: [#shows: #text, #name: "Best", #text: "Best: 0"], #suits: ["Best", "High Score", "Record"]]
end

on getBehaviorTooltip me
  return "Shows the best score so far, and remembers it."
end

on getBehaviorDescription me
  return "Replaces this sprite's text with a label and the highest score that it has seen. That is kept on the " & \
    "player's computer, or in the browser. Put one in the levels or in each scene where a game ends, and " & \
    "another in the title if you like. The editor keeps it once the movie has been saved."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return [#text, #field, #button].getPos(sprite(channel).member.type) > 0
end

on getRefusalReason me, spriteType, channel
  return "High Score needs a text. Make one with the Text tool and drop this on it."
end
