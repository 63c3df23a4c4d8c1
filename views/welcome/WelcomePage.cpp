#include "views/welcome/WelcomePage.h"

#include "views/common/DragData.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"

#include <QDragEnterEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

namespace footlight::views {

namespace {

constexpr int welcomeMargin = 28;
constexpr int welcomeGap = 12;

void enlargeHeading(QLabel* label, double factor)
{
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
}

} // namespace

WelcomePage::WelcomePage(media::MediaCache& media, QWidget* parent)
    : QScrollArea(parent)
    , m_media(media)
{
    setObjectName(QStringLiteral("welcomePage"));
    setAccessibleName(tr("Welcome"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setAcceptDrops(true);
    setBackgroundRole(QPalette::Base);
    setWidget(new QWidget(this));
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(welcomeMargin, 20, welcomeMargin, 20);
    column->setSpacing(8);
    column->addLayout(makeHeading());
    m_recent = makeShelf(tr("Recent movies"));
    m_examples = makeShelf(tr("Examples to play and take apart"));
    column->addStretch(1);
}

QLayout* WelcomePage::makeHeading()
{
    auto* logo = new QLabel(widget());
    logo->setPixmap(icon(QStringLiteral("footlight")).pixmap({52, 52}, devicePixelRatio()));
    QLabel* title = wrappingLabel(QStringLiteral("welcomeTitle"), widget());
    title->setText(tr("Welcome to Footlight"));
    enlargeHeading(title, 1.8);
    QLabel* motto = noteLabel(QStringLiteral("welcomeMotto"), widget());
    motto->setText(tr("Drag, tune and press Play."));
    auto* fresh = new QPushButton(icon(QStringLiteral("new")), tr("New Movie"), widget());
    auto* open = new QPushButton(icon(QStringLiteral("open")), tr("Open…"), widget());
    fresh->setObjectName(QStringLiteral("welcomeNew"));
    open->setObjectName(QStringLiteral("welcomeOpen"));
    connect(fresh, &QPushButton::clicked, this, &WelcomePage::newRequested);
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    setFocusProxy(fresh);

    auto* heading = new QGridLayout;
    heading->setHorizontalSpacing(welcomeGap);
    heading->setVerticalSpacing(0);
    heading->addWidget(logo, 0, 0, 2, 1);
    heading->addWidget(title, 0, 1);
    heading->addWidget(motto, 1, 1);
    heading->setColumnStretch(1, 1);
    for (QPushButton* button : {fresh, open}) {
        button->setAutoDefault(true);
        button->setMinimumSize(button->sizeHint() + QSize(16, 10));
        heading->addWidget(button, 0, heading->columnCount(), 2, 1);
    }
    return heading;
}

WelcomePage::Shelf WelcomePage::makeShelf(const QString& title)
{
    Shelf shelf{new QLabel(title, widget()), new QGridLayout};
    enlargeHeading(shelf.heading, 1.15);
    shelf.heading->setContentsMargins(0, 10, 0, 0);
    shelf.grid->setSpacing(welcomeGap);
    shelf.grid->setAlignment(Qt::AlignLeft);
    auto* column = static_cast<QVBoxLayout*>(widget()->layout());
    column->addWidget(shelf.heading);
    column->addLayout(shelf.grid);
    return shelf;
}

void WelcomePage::setMovies(const std::vector<ListedMovie>& recent, const std::vector<ListedMovie>& examples)
{
    fill(m_recent, recent);
    fill(m_examples, examples);
    arrange();
}

void WelcomePage::fill(Shelf& shelf, const std::vector<ListedMovie>& movies)
{
    qDeleteAll(std::exchange(shelf.cards, {}));
    shelf.heading->setVisible(!movies.empty());
    for (const ListedMovie& listed : movies) {
        auto* card = shelf.cards.emplace_back(new MovieCard(listed, m_media, widget()));
        // Later, because the answer may be another list of movies.
        connect(
            card, &MovieCard::clicked, this, [this, path = listed.path] { emit movieChosen(path); },
            Qt::QueuedConnection);
    }
}

void WelcomePage::arrange()
{
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2 * welcomeMargin + welcomeGap;
    for (const Shelf* shelf : {&m_recent, &m_examples}) {
        int index = 0;
        for (MovieCard* card : shelf->cards) {
            const int columns = std::max(room / (card->sizeHint().width() + welcomeGap), 1);
            shelf->grid->removeWidget(card);
            shelf->grid->addWidget(card, index / columns, index % columns);
            // One row of recent movies leaves the examples in sight. The File menu has the rest.
            card->setVisible(shelf != &m_recent || index < columns);
            ++index;
        }
    }
}

void WelcomePage::resizeEvent(QResizeEvent* event)
{
    arrange();
    QScrollArea::resizeEvent(event);
}

void WelcomePage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit dismissed();
    else
        QScrollArea::keyPressEvent(event);
}

void WelcomePage::dragEnterEvent(QDragEnterEvent* event)
{
    if (!DragData::fromMimeData(*event->mimeData()).isEmpty())
        emit dismissed();
}

} // namespace footlight::views
