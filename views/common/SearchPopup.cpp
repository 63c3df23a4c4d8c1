#include "views/common/SearchPopup.h"

#include "views/common/PanelParts.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace footlight::views {

SearchPopup::SearchPopup(const QString& name, const QString& prompt, QWidget* window)
    : QFrame(window, Qt::Popup)
    , m_query(searchBox(prompt, name + QStringLiteral("Query"), this))
    , m_list(new QTreeWidget(this))
    , m_note(noteLabel(name + QStringLiteral("Note"), this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::Box);
    QPalette framed;
    framed.setBrush(QPalette::WindowText, palette().placeholderText());
    setPalette(framed);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_query);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);
    m_query->installEventFilter(this);
    connect(m_query, &QLineEdit::textChanged, this, &SearchPopup::showMatches);
    connect(m_query, &QLineEdit::returnPressed, this, &SearchPopup::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &SearchPopup::runCurrent);
}

void SearchPopup::popUp(QRect place)
{
    const QScreen* shownOn = QGuiApplication::screenAt(place.topLeft());
    const QRect room = (shownOn ? shownOn : screen())->availableGeometry();
    place.moveBottomRight({std::min(place.right(), room.right()), std::min(place.bottom(), room.bottom())});
    showMatches();
    setGeometry(place);
    show();
    m_query->setFocus();
}

QString SearchPopup::query() const
{
    return m_query->text();
}

void SearchPopup::showNote(const QString& text)
{
    showOrHide(m_note, text);
}

bool SearchPopup::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        QCoreApplication::sendEvent(m_list, event);
        return true;
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace footlight::views
