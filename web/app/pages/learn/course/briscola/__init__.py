from web.app.pages.learn.course.briscola import deal, pairs, stock, thrift, trick

MODULES = (trick, thrift, stock, pairs, deal)
