#include "dialogs/ManualWindow.h"

#include "views/common/PanelParts.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace footlight::dialogs {

namespace {

QString manualPage(const QString& name)
{
    QFile file(":/manual/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Shows Markdown as a page that is pleasant to read, and follows links only within the manual.
class ManualPage : public QTextBrowser {
public:
    explicit ManualPage(QWidget* parent)
        : QTextBrowser(parent)
    {
        setOpenLinks(false);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            const QUrl target = source().resolved(link);
            if (target.scheme() == u"qrc" && target.path().endsWith(u".md") && QFile::exists(u':' + target.path()))
                setSource(target);
        });
        connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
            dress();
            showHeading(url.fragment());
        });
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        constexpr int widest = 660;
        const QImage picture = QImage::fromData(resource.toByteArray());
        const int room = qRound(std::min(picture.width(), widest) * devicePixelRatioF());
        QImage fitted = picture.isNull() ? picture : picture.scaledToWidth(room, Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatioF());
        return fitted;
    }

private:
    void dress()
    {
        document()->setDocumentMargin(16);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 1)
                format.setTopMargin(20);
            QTextCursor(block).setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            auto* table = qobject_cast<QTextTable*>(frame);
            if (!table)
                continue;
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette().placeholderText());
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }

    /// Markdown has no anchors, so a link names a heading by its words.
    void showHeading(const QString& anchor)
    {
        const QRegularExpression marks("[^\\w -]");
        for (QTextBlock block = document()->begin(); block.isValid() && !anchor.isEmpty(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0
                && block.text().toLower().remove(marks).replace(u' ', u'-') == anchor)
                return verticalScrollBar()->setValue(
                    qRound(document()->documentLayout()->blockBoundingRect(block).top()));
        }
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent, Qt::Window)
    , m_pages(new QListWidget(this))
    , m_text(new ManualPage(this))
{
    setObjectName("manual");
    setWindowTitle(tr("Manual"));
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setFixedWidth(250);
    m_pages->setSpacing(2);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setAccessibleName(tr("Page"));
    listPages();
    QToolButton* back = views::iconButton("back", tr("Back"), "manualBack", this);
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    QLineEdit* words = views::searchBox(tr("Search the manual"), "manualSearch", this);

    auto* bar = new QHBoxLayout;
    bar->addWidget(back);
    bar->addWidget(words, 1);
    auto* side = new QVBoxLayout;
    side->addLayout(bar);
    side->addWidget(m_pages);
    auto* row = new QHBoxLayout(this);
    row->addLayout(side);
    row->addWidget(m_text, 1);
    setTabOrder(words, m_pages);

    connect(back, &QToolButton::clicked, m_text, &QTextBrowser::backward);
    connect(m_text, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(words, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (!item || m_text->source().fileName() == item->data(Qt::UserRole).toString())
            return;
        showPage(item->data(Qt::UserRole).toString());
        m_text->find(m_words);
    });
    connect(m_text, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        const QSignalBlocker unheard(m_pages);
        const QModelIndexList rows
            = m_pages->model()->match(m_pages->model()->index(0, 0), Qt::UserRole, url.fileName());
        m_pages->setCurrentIndex(rows.value(0));
    });
    resize(1020, 660);
    words->setFocus();
}

void ManualWindow::showPage(const QString& page)
{
    m_text->setSource(QUrl("qrc:/manual/" + page));
}

/// As the manual's first page links to them.
void ManualWindow::listPages()
{
    const auto add = [this](const QString& title, const QString& page) {
        (new QListWidgetItem(title, m_pages))->setData(Qt::UserRole, page);
    };
    add(tr("Contents"), "README.md");
    const QRegularExpression link(R"(\[([^\]]+)\]\(([\w-]+\.md)\))");
    for (const QRegularExpressionMatch& found : link.globalMatch(manualPage("README.md")))
        add(found.captured(1), found.captured(2));
}

void ManualWindow::search(const QString& words)
{
    m_words = words.trimmed();
    for (int row = 0; row < m_pages->count(); ++row) {
        QListWidgetItem* item = m_pages->item(row);
        item->setHidden(
            !manualPage(item->data(Qt::UserRole).toString()).simplified().contains(m_words, Qt::CaseInsensitive));
    }
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(m_words);
}

} // namespace footlight::dialogs
