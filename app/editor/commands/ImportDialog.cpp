#include "app/editor/commands/ImportDialog.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QFileSystemModel>
#include <QHeaderView>
#include <QImageReader>
#include <QPainter>
#include <QPointer>
#include <QStyledItemDelegate>
#include <QThreadPool>
#include <QTreeView>

namespace footlight::app {

namespace {

constexpr int thumbnailSide = 48;

/// Null for a file that is no picture.
QImage thumbnailOfFile(const QString& path, int side)
{
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setScaledSize(reader.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage picture = reader.read();
    if (picture.isNull())
        return {};
    QImage square(side, side, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage((side - picture.width()) / 2, (side - picture.height()) / 2, picture);
    return square;
}

/// Reads only the pictures that come into view, and on other threads.
class ThumbnailDelegate : public QStyledItemDelegate {
public:
    explicit ThumbnailDelegate(QAbstractItemView* view)
        : QStyledItemDelegate(view)
        , m_view(view)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QString path = index.data(QFileSystemModel::FilePathRole).toString();
        if (!m_icons->contains(path) && QFileInfo(path).isFile()) {
            m_icons->insert(path, {});
            const int side = qRound(thumbnailSide * m_view->devicePixelRatio());
            QThreadPool::globalInstance()->start([icons = m_icons, view = QPointer(m_view), path, side] {
                QMetaObject::invokeMethod(qApp, [icons, view, path, picture = thumbnailOfFile(path, side)] {
                    if (!view || picture.isNull())
                        return;
                    icons->insert(path, QPixmap::fromImage(picture));
                    view->viewport()->update();
                });
            });
        }
        QStyledItemDelegate::paint(painter, option, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (const QIcon icon = m_icons->value(index.data(QFileSystemModel::FilePathRole).toString()); !icon.isNull())
            option->icon = icon;
        option->decorationSize = m_view->iconSize();
    }

private:
    QAbstractItemView* m_view;
    std::shared_ptr<QHash<QString, QIcon>> m_icons = std::make_shared<QHash<QString, QIcon>>();
};

} // namespace

ImportDialog::ImportDialog(const QString& title, const QString& folder, const QString& filters, QWidget* parent)
    : QFileDialog(parent, title, folder, filters)
{
    setFileMode(ExistingFiles);
    setOption(HideNameFilterDetails);
}

void ImportDialog::showEvent(QShowEvent* event)
{
    QFileDialog::showEvent(event);
    // A desktop's own dialog has none of these views, and has its own previews.
    for (QAbstractItemView* view : findChildren<QAbstractItemView*>()) {
        if (view->objectName() == u"listView" || view->objectName() == u"treeView") {
            view->setIconSize({thumbnailSide, thumbnailSide});
            view->setItemDelegateForColumn(0, new ThumbnailDelegate(view));
        }
        if (const auto* tree = qobject_cast<QTreeView*>(view)) {
            tree->header()->setStretchLastSection(false);
            tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
            tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        }
    }
}

} // namespace footlight::app
