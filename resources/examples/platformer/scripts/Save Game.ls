-- Keeps the game on the player's computer, or deletes what is kept.
-- Answers: checkpointReached, keepGame.

property spriteNum
property pWhen, pAction
property pIsDue

on beginSprite me
  pIsDue = pWhen = #atTheStartAndCheckpoints or pWhen = #atTheStart
end

on checkpointReached me, checkpoint
  if pWhen = #atTheStartAndCheckpoints then pIsDue = TRUE
end

on stageMouseUp me
  if pWhen <> #onAClick or not sprite(spriteNum).visible then exit
  if rollOver(spriteNum) and inside(the clickLoc, sprite(spriteNum).rect) then pIsDue = TRUE
end

on keepGame me
  pIsDue = TRUE
end

-- Here no other behavior is in the middle of a change.
on prepareFrame me
  if not pIsDue then exit
  pIsDue = FALSE
  if pAction = #save then
    saveGame()
  else
    forgetSavedGame()
  end if
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pWhen] = [#comment: "When:", #format: #symbol, #default: #atTheStartAndCheckpoints, \
    #range: [#atTheStartAndCheckpoints, #atTheStart, #onAClick, #onTheMessage], \
    #help: "The start is that of this sprite. The message is keepGame."]
  settings[#pAction] = [#comment: "Action:", #format: #symbol, #default: #save, #range: [#save, #deleteTheSavedGame]]
  return settings
end

on getDropHints me
  return [#suits: [#tileMap, "Checkpoint"]]
end

on getBehaviorTooltip me
  return "Saves the game, to be continued another day."
end

on getBehaviorDescription me
  return "Keeps the scene, the score, the lives and the variables, with the hero's place and health and what has " & \
    "been collected or defeated. Drop it on something in each level, and give the title a Continue Button. On " & \
    "the web the game is kept in the browser."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Save Game works for as long as a sprite lasts. Drop it on the level, or on a button."
end
