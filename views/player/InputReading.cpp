#include "views/player/InputReading.h"

#include "model/runtime/host/KeyNames.h"

#include <QKeyEvent>
#include <QTransform>
#include <QWheelEvent>

namespace footlight::player {

namespace {

constexpr std::pair<Qt::Key, std::string_view> namesOfQtKeys[] = {
    {Qt::Key_Left, "left"},           {Qt::Key_Right, "right"},       {Qt::Key_Up, "up"},
    {Qt::Key_Down, "down"},           {Qt::Key_Home, "home"},         {Qt::Key_End, "end"},
    {Qt::Key_PageUp, "pageup"},       {Qt::Key_PageDown, "pagedown"}, {Qt::Key_Return, "return"},
    {Qt::Key_Enter, "enter"},         {Qt::Key_Tab, "tab"},           {Qt::Key_Backtab, "tab"},
    {Qt::Key_Backspace, "backspace"}, {Qt::Key_Insert, "insert"},     {Qt::Key_Delete, "delete"},
    {Qt::Key_Escape, "escape"},
};

/// The code of a key in the typing block or on the keypad, whose meaning changes with the layout. Otherwise -1.
int codeOfPlace(const QKeyEvent& event)
{
#ifdef Q_OS_MACOS
    return event.spontaneous() ? static_cast<int>(event.nativeVirtualKey()) : -1;
#else
    // Each row of a PC keyboard has scan codes in sequence.
    constexpr std::pair<int, std::string_view> rows[]
        = {{2, "1234567890-="}, {16, "qwertyuiop[]"}, {30, "asdfghjkl;'`"}, {43, "\\zxcvbnm,./"}, {57, " "}};
    // The keypad, and the extra key beside the left Shift of European keyboards.
    constexpr std::pair<int, int> others[] = {
        {55, 67}, {71, 89}, {72, 91}, {73, 92}, {74, 78}, {75, 86}, {76, 87}, {77, 88},  {78, 69},
        {79, 83}, {80, 84}, {81, 85}, {82, 82}, {83, 65}, {86, 10}, {98, 75}, {117, 81},
    };
#ifdef Q_OS_WIN
    constexpr int offset = 0;
#else
    constexpr int offset = 8; // X11 and Wayland add it.
#endif
    const int scanCode = static_cast<int>(event.nativeScanCode()) - offset;
    for (const auto& [first, characters] : rows) {
        if (scanCode >= first && scanCode < first + std::ssize(characters))
            return runtime::keyTyping(characters[scanCode - first]).code;
    }
    const auto* found = std::ranges::find(others, scanCode, &std::pair<int, int>::first);
    return found == std::end(others) ? -1 : found->second;
#endif
}

/// The key as the layout has it, with the code that it has on a US keyboard.
std::optional<runtime::Key> keyInLayout(const QKeyEvent& event)
{
    const auto* named = std::ranges::find(namesOfQtKeys, event.key(), [](const auto& each) { return each.first; });
    if (named != std::end(namesOfQtKeys))
        return runtime::keyNamed(named->second);
    if (event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35)
        return runtime::keyNamed('f' + std::to_string(event.key() - Qt::Key_F1 + 1));
    if (const QList<uint> typed = event.text().toUcs4(); !typed.isEmpty() && typed.first() >= U' ')
        return runtime::keyTyping(typed.first());
    // With Control held the text is a control code. Qt's key numbers below Escape's are upper-case characters.
    if (event.key() > 0 && event.key() < Qt::Key_Escape)
        return runtime::keyTyping(QChar::toLower(static_cast<char32_t>(event.key())));
    return std::nullopt;
}

runtime::Modifiers readModifiers(Qt::KeyboardModifiers modifiers)
{
    // Qt calls a Mac's Command key Control. Elsewhere Lingo's commandDown is the Control key too.
    const bool command = modifiers.testFlag(Qt::ControlModifier);
#ifdef Q_OS_MACOS
    const bool control = modifiers.testFlag(Qt::MetaModifier);
#else
    const bool control = command;
#endif
    return {modifiers.testFlag(Qt::ShiftModifier), control, modifiers.testFlag(Qt::AltModifier), command};
}

} // namespace

std::optional<runtime::Key> readKey(const QKeyEvent& event)
{
    const std::optional<runtime::Key> key = keyInLayout(event);
    const int code = codeOfPlace(event);
    const bool isDead = event.key() >= Qt::Key_Dead_Grave && event.key() <= Qt::Key_Dead_Longsolidusoverlay;
    // Clear is the keypad's 5 while Num Lock is off.
    if (code >= 0 && (key || isDead || event.key() == Qt::Key_Clear))
        return runtime::Key{key && !isDead ? key->character : 0, code};
    return key;
}

bool queueKey(runtime::InputQueue& queue, const QKeyEvent& event)
{
    queue.setModifiers(readModifiers(event.modifiers()));
    const quint32 physical = event.nativeScanCode() > 1 ? event.nativeScanCode() : static_cast<quint32>(event.key());
    const std::optional<runtime::Key> key = readKey(event);
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat())
            queue.releaseKey(physical);
    } else if (key) {
        queue.pressKey(physical, *key);
        // One key can type several characters, as the Arabic lam-alef does.
        queue.typeText(event.text().toStdU32String().erase(0, 1));
    }
    return key.has_value();
}

void queueMouse(runtime::InputQueue& queue, const QMouseEvent& event, const QPointF& stagePoint)
{
    using enum runtime::InputQueue::Button;
    queue.setModifiers(readModifiers(event.modifiers()));
    queue.movePointer({stagePoint.x(), stagePoint.y()});
    if (event.button() == Qt::LeftButton || event.button() == Qt::RightButton)
        queue.setButton(event.button() == Qt::LeftButton ? Left : Right, event.type() != QEvent::MouseButtonRelease);
}

void queueWheel(runtime::InputQueue& queue, const QWheelEvent& event, const QTransform& viewToStage)
{
    constexpr double pixelsPerNotch = 60;
    const QPointF point = viewToStage.map(event.position());
    queue.movePointer({point.x(), point.y()});
    const double up = event.pixelDelta().isNull()
                          ? pixelsPerNotch * event.angleDelta().y() / int{QWheelEvent::DefaultDeltasPerStep}
                          : event.pixelDelta().y();
    queue.turnWheel(-up * viewToStage.m22());
}

} // namespace footlight::player
