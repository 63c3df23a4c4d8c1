#include "tests/support/TestEditor.h"

#include "model/media/Conversions.h"
#include "model/movie/cast/CastEdits.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QMimeData>
#include <QTest>

namespace footlight::tests {

namespace {

void sendMouse(QEvent::Type type, Spot spot, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent event(type, spot.position, spot.viewport->mapToGlobal(spot.position),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, modifiers);
    QCoreApplication::sendEvent(spot.viewport, &event);
}

} // namespace

TestEditor::TestEditor()
{
    setWindowState(Qt::WindowNoState);
    resize(1500, 920);
    workspace().resetLayout();
    show();
    activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(this));
    panels().stage->setZoom(1);
}

Rect TestEditor::spriteRect(Channel channel)
{
    const auto& items = panels().stage->scene().picture().items;
    const auto found = std::ranges::find(items, channel, &runtime::DisplayItem::channel);
    return found == items.end() ? Rect() : found->bounds();
}

QColor TestEditor::stagePixel(Point point)
{
    const Spot spot = onStage(point);
    return spot.viewport->grab({spot.position, QSize(1, 1)}).toImage().pixelColor(0, 0);
}

Spot TestEditor::onStage(Point point)
{
    return {panels().stage->viewport(), panels().stage->scene().toView().map(media::toQt(point))};
}

Spot TestEditor::inScore(Channel channel, Frame frame)
{
    return {panels().score->viewport(), panels().score->grid().cellsRect({channel, frame}, 1).center()};
}

void TestEditor::click(Spot spot, Qt::KeyboardModifiers modifiers)
{
    spot.viewport->setFocus();
    sendMouse(QEvent::MouseButtonPress, spot, modifiers);
    sendMouse(QEvent::MouseButtonRelease, spot, modifiers);
}

void TestEditor::beginDrag(Spot from, Spot to, Qt::KeyboardModifiers modifiers)
{
    from.viewport->setFocus();
    sendMouse(QEvent::MouseButtonPress, from, modifiers);
    sendMouse(QEvent::MouseMove, {from.viewport, (from.position + to.position) / 2}, modifiers);
    sendMouse(QEvent::MouseMove, to, modifiers);
}

void TestEditor::drag(Spot from, Spot to, Qt::KeyboardModifiers modifiers)
{
    beginDrag(from, to, modifiers);
    sendMouse(QEvent::MouseButtonRelease, to, modifiers);
}

void TestEditor::draw(views::Tool tool, Point from, Point to)
{
    panels().tools->setTool(tool);
    drag(onStage(from), onStage(to));
}

bool TestEditor::drop(const views::DragData& data, Spot spot, Qt::KeyboardModifiers modifiers)
{
    const std::unique_ptr<QMimeData> mime(data.toMimeData());
    QDragEnterEvent enter(spot.position, Qt::CopyAction, mime.get(), Qt::LeftButton, modifiers);
    QDragMoveEvent move(spot.position, Qt::CopyAction, mime.get(), Qt::LeftButton, modifiers);
    QDropEvent release(spot.position, Qt::CopyAction, mime.get(), Qt::NoButton, modifiers);
    QDragLeaveEvent leave;
    QCoreApplication::sendEvent(spot.viewport, &enter);
    QCoreApplication::sendEvent(spot.viewport, &move);
    QCoreApplication::sendEvent(spot.viewport, move.isAccepted() ? static_cast<QEvent*>(&release) : &leave);
    return move.isAccepted() && release.isAccepted();
}

void TestEditor::choose(const char* command)
{
    auto* action = findChild<QAction*>(command);
    QVERIFY2(action && action->isEnabled(), command);
    action->trigger();
}

MemberId TestEditor::addScript(const std::string& name, const std::string& text, movie::ScriptType type)
{
    const auto added = movie::addMember(
        movie(), {.name = name, .content = movie::Script{type}, .script = movie::File::of(name + ".ls", text)});
    document().apply("Add Script", added->movie);
    return added->id;
}

QDialog* TestEditor::dialog(const char* name)
{
    for (QDialog* each : findChildren<QDialog*>(name)) {
        if (each->isVisible())
            return each;
    }
    return nullptr;
}

void TestEditor::answerNextQuestion(QMessageBox::StandardButton button)
{
    QTimer::singleShot(0, this, [this, button] {
        auto* box = qobject_cast<QMessageBox*>(dialog("message"));
        QVERIFY(box && box->button(button));
        m_lastQuestion = box->text();
        box->button(button)->click();
    });
}

views::DragData libraryItems(const QStringList& names)
{
    views::DragData data;
    for (const QString& name : names)
        data.libraryItems << ":/library/" + name;
    return data;
}

} // namespace footlight::tests
