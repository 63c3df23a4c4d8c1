#include "tests/app/editor/monkey/Monkey.h"

#include "tests/app/editor/monkey/StillWorld.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QThread>

namespace footlight::tests {

Monkey::Monkey(unsigned seed, Desktop& desktop, Props props, std::function<void(const QString&)> note)
    : m_seeds(seed)
    , m_desktop(desktop)
    , m_props(std::move(props))
    , m_note(std::move(note))
{
}

void Monkey::work(app::MainWindow& editor, int moves)
{
    m_editor = &editor;
    m_movesLeft = moves;
    runLoop([&] {
        if (m_movesLeft > 0 && editor.isVisible()) {
            move();
            return true;
        }
        m_movesLeft = 0;
        m_hand.release();
        editor.player().stop();
        m_desktop.settle();
        if (!obstacle())
            return false;
        dismiss();
        return true;
    });
}

void Monkey::attend(app::MainWindow& editor, const std::function<void()>& task)
{
    m_editor = &editor;
    runLoop([&] {
        task();
        return false;
    });
    work(editor, 0);
}

/// A move that opens a dialog, a menu or a drag may wait for it in an event loop of its own, so moves are made whenever
/// any loop is about to rest. `turn` is for the outermost, and gives false to end it.
void Monkey::runLoop(const std::function<bool()>& turn)
{
    QEventLoop loop;
    QAbstractEventDispatcher* dispatcher = QAbstractEventDispatcher::instance();
    int depth = 0;
    int stuckTurns = 0;
    // A timer too can start a loop, as it does for a drag of text.
    const int ownLevel = QThread::currentThread()->loopLevel() + 1;
    QObject::connect(dispatcher, &QAbstractEventDispatcher::aboutToBlock, &loop, [&] {
        if (++depth == 1 && QThread::currentThread()->loopLevel() == ownLevel) {
            stuckTurns = 0;
            if (!turn())
                loop.quit();
        } else if (m_movesLeft > 0 && obstacle()) {
            move();
        } else if (++stuckTurns < 100) {
            dismiss();
        } else {
            qFatal("Something is waiting, and cannot be closed.");
        }
        still::letPass(std::chrono::milliseconds(40));
        m_desktop.settle();
        --depth;
        dispatcher->wakeUp();
    });
    loop.exec();
}

QWidget* Monkey::obstacle()
{
    QWidget* popup = QApplication::activePopupWidget();
    return popup ? popup : QApplication::activeModalWidget();
}

void Monkey::move()
{
    --m_movesLeft;
    // Each move has its own chance, so that a control that a mend adds does not change all the moves that follow.
    m_random.seed(m_seeds());
    if (QWidget* front = obstacle())
        answer(*front);
    else
        moveInEditor();
}

void Monkey::dismiss()
{
    m_note("dismiss");
    if (auto* dialog = qobject_cast<QDialog*>(obstacle())) {
        // At the end of a sitting, it is not to ask whether to keep what was done in it.
        m_movesLeft > 0 ? dialog->reject() : dialog->done(QDialog::Rejected);
    } else if (QWidget* popup = obstacle()) {
        popup->close();
    } else {
        // Only a drag waits with no window of its own.
        m_hand.release();
        Hand::strike(Qt::Key_Escape);
    }
}

void Monkey::answer(QWidget& front)
{
    // A film could take hours, and a destination that is typed at random could be anywhere.
    if (front.objectName() == u"publishDialog")
        QObject::disconnect(qobject_cast<QDialog*>(&front), &QDialog::accepted, nullptr, nullptr);

    if (auto* chooser = qobject_cast<QFileDialog*>(&front)) {
        answerWithFile(*chooser);
    } else if (auto* menu = qobject_cast<QMenu*>(&front); menu && !menu->isEmpty() && below(6) > 0) {
        QAction* item = oneOf(menu->actions());
        m_note("menu item " + item->objectName());
        m_hand.press(*menu, menu->actionGeometry(item).center());
        m_hand.release();
    } else if (auto* dialog = qobject_cast<QDialog*>(&front); dialog && below(9) == 0) {
        m_note("accept " + nameOf(front));
        if (auto* box = qobject_cast<QMessageBox*>(dialog))
            oneOf(box->buttons())->click();
        else
            dialog->accept();
    } else if (below(dialog ? 25 : 4) == 0) {
        dismiss();
    } else if (below(10) == 0) {
        // Some dialogs lend the stage, and the rest must keep it from being changed.
        workCanvas(true);
    } else {
        workControlIn(front);
    }
}

/// It is never worked like other dialogs, because it can reach every file on the machine.
void Monkey::answerWithFile(QFileDialog& dialog)
{
    QString path = m_props.folder + "/Saved " + QString::number(below(3));
    if (dialog.acceptMode() == QFileDialog::AcceptOpen) {
        QStringList fitting = m_props.files;
        const QString filter = dialog.selectedNameFilter();
        fitting.removeIf([&](const QString& file) { return !filter.contains("*." + QFileInfo(file).suffix()); });
        if (const QString movie = path + ".footlight"; filter.contains("*.footlight") && QFile::exists(movie))
            path = movie;
        else
            path = oneOf(fitting.isEmpty() ? m_props.files : fitting);
    }
    if (below(6) == 0)
        return dismiss();
    m_note("choose " + QFileInfo(path).fileName());
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

} // namespace footlight::tests
