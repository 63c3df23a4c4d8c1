#include "model/director/NumberedProperties.h"

#include <algorithm>

namespace footlight::director {

namespace {

/// From number 0, between commas.
std::string_view propertiesOf(PropertyGroup group)
{
    switch (group) {
    case PropertyGroup::System:
        return "floatPrecision,mouseDownScript,mouseUpScript,keyDownScript,keyUpScript,timeoutScript,short time,abbr "
               "time,long time,short date,abbr date,long date,last char,last word,last item,last line";
    case PropertyGroup::ChunkCount:
        return ",number of chars,number of words,number of items,number of lines";
    case PropertyGroup::Menu:
        return ",name,number of menuItems";
    case PropertyGroup::MenuItem:
        return ",name,checkMark,enabled,script";
    case PropertyGroup::Sound:
        return ",volume";
    case PropertyGroup::Sprite:
        return ",type,backColor,bottom,castNum,constraint,cursor,foreColor,height,immediate,ink,left,lineSize,locH,"
               "locV,movieRate,movieTime,pattern,puppet,right,startTime,stopTime,stretch,top,trails,visible,volume,"
               "width,blend,scriptNum,moveableSprite,editableText,scoreColor,loc,rect,memberNum,castLibNum,member,"
               "scriptInstanceList,currentTime,mostRecentCuePoint,tweened,name";
    case PropertyGroup::Setting:
        return ",beepOn,buttonStyle,centerStage,checkBoxAccess,checkBoxType,colorDepth,colorQD,exitLock,fixStageSize,"
               "fullColorPermit,imageDirect,doubleClick,key,lastClick,lastEvent,keyCode,lastKey,lastRoll,timeoutLapsed,"
               "multiSound,pauseState,quickTimePresent,selEnd,selStart,soundEnabled,soundLevel,stageColor,,"
               "switchColorDepth,timeoutKeyDown,timeoutLength,timeoutMouse,timeoutPlay,timer,preLoadRAM,"
               "videoForWindowsPresent,netPresent,safePlayer,soundKeepDevice,soundMixMedia";
    case PropertyGroup::Count:
        return ",perFrameHook,number of castMembers,number of menus,number of castLibs,number of xtras";
    default:
        return group >= PropertyGroup::Member && group <= PropertyGroup::ScriptChunk
                   ? ",name,text,textStyle,textFont,textHeight,textAlign,textSize,picture,hilite,number,size,loop,"
                     "duration,controller,directToStage,sound,foreColor,backColor,type"
                   : "";
    }
}

} // namespace

std::string_view numberedProperty(PropertyGroup group, int number)
{
    std::string_view names = number >= 0 ? propertiesOf(group) : "";
    for (; number > 0 && !names.empty(); --number)
        names.remove_prefix(std::min(names.find(','), names.size() - 1) + 1);
    return names.substr(0, names.find(','));
}

} // namespace footlight::director
