-- Makes this sprite a button that starts the game again.
-- Answers: resetScore. Sends: scoreChanged, resetGame.

global gScore, gScored, gLives

property spriteNum
property pSound

on beginSprite me
  sprite(spriteNum).cursor = 280  -- a pointing hand
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseUp me
  -- A press that began elsewhere and only ended here is not a click on this button.
  if the clickOn = spriteNum then me.resetScore()
end

on resetScore me
  if ilk(pSound, #member) then sound(5).playOver(pSound)
  resetVariables()
  gScore = 0
  gScored = []  -- a quiz's questions can score again
  gLives = VOID  -- Lives Display then sets the number that a game begins with
  sendAllSprites(#scoreChanged, gScore)
  sendAllSprites(#resetGame)
end


on getPropertyDescriptionList me
  return [#pSound: [#comment: "Sound:", #format: #sound, #default: "chime"]]
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: "Start Again"], #suits: ["Again"]]
end

on getBehaviorTooltip me
  return "Makes a button that starts the game again."
end

on getBehaviorDescription me
  return "A click on this sprite sets the score to 0, brings back the lives, the clock and the variables, and puts " & \
    "everything in the game back where it began. Try it on the Library's Start Again picture. On a Play Again " & \
    "button in another scene, add Jump to Marker Button too."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Reset Score makes a button. Drop it on the sprite that the player should click."
end
