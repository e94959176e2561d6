<?php

$meta['app'] = ['string'];
