-- Opens a web page, or begins a mail, when this sprite is clicked.
-- Sends: isDisabled.

property spriteNum
property pAddress
property pIsHeld

on beginSprite me
  if not sendSprite(spriteNum, #isDisabled) then sprite(spriteNum).cursor = 280  -- a pointing hand
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseDown me
  pIsHeld = not sendSprite(spriteNum, #isDisabled)
end

on mouseUpOutside me
  pIsHeld = FALSE
end

on mouseUp me
  if pIsHeld and pAddress.word.count > 0 then gotoNetPage(me.fullAddress())
  pIsHeld = FALSE
end

-- People leave out how an address begins.
on fullAddress me
  address = pAddress.word[1..pAddress.word.count]
  if address contains "://" or address starts "mailto:" then return address
  if address contains "@" and not (address contains "/") then return "mailto:" & address
  return "https://" & address
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pAddress] = [#comment: "Address:", #format: #string, #default: EMPTY, \
    #help: "A web page's address, or one to send mail to.", #required: TRUE]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #button, #text: "Visit"], #suits: ["Button", "Link"]]
end

on getBehaviorTooltip me
  return "Makes a button that opens a web page or begins a mail."
end

on getBehaviorDescription me
  return "A click on this sprite opens the address in a new tab of the browser, or begins a mail to it. On the " & \
    "desktop the player is asked first. A kiosk opens no links."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Open Link waits for a click. Drop it on the sprite that should be clicked."
end
